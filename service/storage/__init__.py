"""What the service keeps, in SQLite or PostgreSQL. Every query names the owner whose data it may see."""
