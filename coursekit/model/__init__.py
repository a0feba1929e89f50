"""What a course is: its manifests, its source files, and the checkpoints made of them."""
