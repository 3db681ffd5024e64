"""The layer above the strict reader: it turns what people paste into PDN, and says how."""
