update-ready = A new version of Lampglider is ready. Your work is saved before it starts.
update = Update
updated-elsewhere = Lampglider was updated in another tab. Reload to use the new version here.
