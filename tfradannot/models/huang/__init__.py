"""Huang et al. 2019: a pointer-generator over the whole report, guided by the indication."""
