"""The changes that make up a lesson. None of it is loaded until the course is opened."""
