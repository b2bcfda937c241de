class TestDays:
    def test_value(self, agree):
        """Has just the days with tarts."""
        agree()
