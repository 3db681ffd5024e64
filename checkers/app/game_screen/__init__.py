"""The screen of a match and its result, which Play, Today and games with friends share."""
