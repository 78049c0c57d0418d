"""What several commands use: their options, what they read and write, and what they print."""
