"""The reset checklist: `order` decides what comes when, `compose` words it, and `formats` lays it out."""
