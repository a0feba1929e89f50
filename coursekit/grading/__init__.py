"""`course grade`: marks a class's exercises with the course's own tests."""
