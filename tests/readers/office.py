def office_samples():
    return {}
