"""What words mean, by general rules and without a model."""
