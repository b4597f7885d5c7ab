"""A contest, and the calls that tests make to it."""


class Held:
    def __init__(self, api, maker, **body):
        self.api, self.maker = api, maker
        self.made = api.post("/v1/contests", {"games": 2} | body, maker).expect(201)
        self.path = f"/v1/contests/{self.made['id']}"

    def read(self, token=None, query=""):
        return self.api.get(self.path + query, token).expect(200)

    def enter(self, token, **body):
        return self.api.post(f"{self.path}/entries", body, token)

    def entrant(self, name, **body):
        token = self.api.sign_up(name)
        return token, self.enter(token, **body).expect(201)

    def close(self):
        return self.api.post(f"{self.path}/close", None, self.maker).expect(200)

    def change(self, **body):
        return self.api.call("PATCH", self.path, body, self.maker)

    def add_tickets(self, headers=None, **body):
        return self.api.post(f"{self.path}/tickets", body, self.maker, headers=headers)

    def tickets(self):
        """Return each ticket's number, its name, and whether it has been used."""
        listed = self.api.get(f"{self.path}/tickets", self.maker).expect(200)["tickets"]
        return [(each["number"], each["name"], each["used"]) for each in listed]

    def reissue(self, number, headers=None):
        path = f"{self.path}/tickets/{number}/reissue"
        return self.api.post(path, None, self.maker, headers=headers)

    def void(self, trial_id):
        return self.api.post(f"{self.path}/entries/{trial_id}/void", None, self.maker)
