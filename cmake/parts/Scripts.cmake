rulewright_folders(script script)
target_sources(rulewright PRIVATE ${script})
