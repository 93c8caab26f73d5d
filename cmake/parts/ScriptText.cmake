rulewright_folders(script_text formats/scripttext)
target_sources(rulewright PRIVATE ${script_text})
