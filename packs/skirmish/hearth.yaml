units: {}
