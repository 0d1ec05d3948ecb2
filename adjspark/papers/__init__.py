"""The measures and algorithms of Hatzivassiloglou & McKeown (1993) and Gatt (2006)."""
