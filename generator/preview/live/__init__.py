"""The project that is being edited, followed from save to save."""
