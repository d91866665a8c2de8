"""What happens before the window: flags, starting Qt, the log and the single instance."""
