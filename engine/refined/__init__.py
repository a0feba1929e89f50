"""Ideas from strong chess engines, on top of the selective search. Each had to pass a test."""
