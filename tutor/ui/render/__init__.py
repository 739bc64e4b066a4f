"""The presenter's data as Rich text, for both terminal front ends and the commands."""
