"""What people read: top views, the build guide and the evidence sheet."""
