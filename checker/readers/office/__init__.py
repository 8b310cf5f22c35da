"""What the .docx and .odt readers share."""
