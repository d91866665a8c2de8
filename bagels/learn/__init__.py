"""The course: the path of lessons, and each lesson."""
