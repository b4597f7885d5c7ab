"""What is installed on the application, for all routes alike."""
