motto: Goede vaart
