"""What a team keeps beside its documents: settings, exclusions, suppressions, a baseline and a cache."""
