"""Everything that knows how an earlier release stored its data. Only `trainer.storage.upgrade` imports it."""
