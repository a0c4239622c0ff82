def register(person, token, device="phone", **fields):
    return person.put(f"/me/devices/{device}", {"platform": "android", "token": token, **fields})


def received(firebase):
    messages, firebase.delivered = firebase.delivered, []
    return [(message["token"], message["data"]["kind"]) for message in messages]
