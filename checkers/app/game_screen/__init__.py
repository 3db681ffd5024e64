"""The screen of a match and its ending, which Play, Today and games with friends share."""
