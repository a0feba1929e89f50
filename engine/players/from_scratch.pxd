# Exercises: Mine.choose
# This declares nothing, so that any design fits. That it exists is what gets the module compiled.
