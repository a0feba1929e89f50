"""`course tournament`: a round robin on the match runner, and a page of its results."""
