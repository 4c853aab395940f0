"""The Export dialog, and the exports that run while the user goes on working."""
