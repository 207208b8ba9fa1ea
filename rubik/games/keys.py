"""The keyboard layout of csTimer's virtual cube."""

_PAIRS = """
    i R  k R'  j U  f U'  h F  g F'  d L  e L'  s D  l D'  w B  o B'
    u Rw  m Rw'  v Lw  r Lw'  , Uw  c Uw'  z Dw  / Dw'
    5 M  6 M  x M'  . M'  2 E  9 E'  0 S  1 S'
    t x  y x  b x'  n x'  ; y  a y'  p z  q z'
"""
_WORDS = _PAIRS.split()
KEYS = dict(zip(_WORDS[::2], _WORDS[1::2], strict=True))
