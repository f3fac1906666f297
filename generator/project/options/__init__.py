"""Defines what project.yaml and game.yaml may say."""
