"""The only code that knows an older format. It turns what users stored into what today's readers expect."""
