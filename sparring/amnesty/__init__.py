"""Surprise attacks on the turn that the Council meets, whose Enforced Peace ends them at no price."""
