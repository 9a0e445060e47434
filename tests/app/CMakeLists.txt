arcsketch_add_folders()
