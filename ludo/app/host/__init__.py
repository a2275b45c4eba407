"""What the game tells a page that embeds it, and how it obeys one."""
