"""Small static sites that have the course's board, and none of its pages."""
