from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in, user_logged_out


class NoticesConfig(AppConfig):
    name = "grimuar.notices"

    def ready(self) -> None:
        from grimuar.notices.push import devices

        user_logged_in.connect(devices.on_sign_in)
        user_logged_out.connect(devices.on_sign_out)
