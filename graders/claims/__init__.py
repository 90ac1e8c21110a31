"""The checks behind `false_claim`: each takes one sort of statement to the record."""
