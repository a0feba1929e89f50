"""What the lessons' tests share."""
