"""Reports, checklists and charts."""
