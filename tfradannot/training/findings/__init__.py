"""What the findings model learns from: aligned reports, labelled sentences and composed ones."""
