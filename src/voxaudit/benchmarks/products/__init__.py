"""Tasks for products that no published benchmark covers: a household and a clinic."""
