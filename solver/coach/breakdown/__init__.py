"""One solve into its method and stages. Nothing here searches, and nothing else splits one."""
