"""Runs Home Assistant on loopback with made-up entities, and none of its discovery, cloud or analytics.

Usage: python devices-assistant.py FOLDER PORT BROKER_PORT. Prints its tokens as one line of JSON when it is up.
"""

import asyncio
import json
import sys
from datetime import timedelta
from pathlib import Path
from types import MappingProxyType


def loopback_only(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        # The MQTT client leaves the choice of its own end of a connection to the system.
        if arguments[1][0] != "127.0.0.1" and (event, arguments[1]) != ("socket.bind", ("", 0)):
            raise OSError(f"{arguments[1][0]} is not loopback")


sys.addaudithook(loopback_only)

from homeassistant import bootstrap, config_entries, core, loader  # noqa: E402
from homeassistant.auth.models import TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN  # noqa: E402
from homeassistant.components import http  # noqa: E402
from homeassistant.components.homeassistant.exposed_entities import async_expose_entity  # noqa: E402
from homeassistant.core_config import async_process_ha_core_config  # noqa: E402
from homeassistant.helpers import area_registry, device_registry, entity_registry, floor_registry  # noqa: E402
from homeassistant.setup import async_setup_component  # noqa: E402

folder, port, broker_port = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
DEMOS = ["light", "switch", "fan", "cover", "lock", "climate", "sensor", "media_player"]
HIDDEN = ["switch.decorative_lights"]
CONFIG = {
    "http": {"server_host": ["127.0.0.1"], "server_port": port},
    "scene": [
        {"platform": "homeassistant", "states": [
            {"id": "1", "name": "Relax", "entities": {"light.bed_light": "on"}},
            {"id": "2", "name": "Welcome", "entities": {"lock.front_door": "unlocked"}},
        ]}
    ],
}


async def own_address(*_):
    return "127.0.0.1"


async def add_entry(hass, domain, data, version=1):
    await hass.config_entries.async_add(config_entries.ConfigEntry(
        domain=domain, title=domain, data=data, options={}, source="user", version=version, minor_version=1,
        unique_id=None, discovery_keys=MappingProxyType({}), subentries_data=None,
    ))


async def add_demos(hass):
    """The demo integration's own entities, without its cameras, voices and the rest."""
    demo = await loader.async_get_integration(hass, "demo")
    component = await demo.async_get_component()

    async def set_up(*_):
        return True

    async def set_up_entry(hass, entry):
        await hass.config_entries.async_forward_entry_setups(entry, DEMOS)

    component.async_setup, component.async_setup_entry = set_up, set_up_entry
    await add_entry(hass, "demo", {})


async def token_of(hass, group):
    user = await hass.auth.async_create_user(group, group_ids=[group])
    refresh = await hass.auth.async_create_refresh_token(
        user, client_name=group, token_type=TOKEN_TYPE_LONG_LIVED_ACCESS_TOKEN, access_token_expiration=timedelta(days=1)
    )
    return hass.auth.async_create_access_token(refresh)


async def main():
    http.async_get_source_ip = own_address
    Path(folder, "configuration.yaml").write_text("{}")
    hass = core.HomeAssistant(folder)
    hass.config.skip_pip = True
    loader.async_setup(hass)
    hass.config_entries = config_entries.ConfigEntries(hass, CONFIG)
    await loader.async_get_custom_components(hass)
    await bootstrap.async_load_base_functionality(hass)
    await async_process_ha_core_config(hass, {})
    for domain in ["homeassistant", "http", "websocket_api", "config", "scene"]:
        assert await async_setup_component(hass, domain, CONFIG), domain
    await add_demos(hass)
    await add_entry(hass, "mqtt", {"broker": "127.0.0.1", "port": broker_port, "protocol": "5"}, version=2)
    await hass.async_start()
    await hass.async_block_till_done()

    upstairs = floor_registry.async_get(hass).async_create("Upstairs")
    snug = area_registry.async_get(hass).async_create("Snug", floor_id=upstairs.floor_id)
    light = entity_registry.async_get(hass).async_update_entity("light.bed_light", aliases=["Big Bertha"])
    device_registry.async_get(hass).async_update_device(light.device_id, area_id=snug.id)
    for entity_id in hass.states.async_entity_ids():
        async_expose_entity(hass, "conversation", entity_id, entity_id not in HIDDEN)
    print(json.dumps({"admin": await token_of(hass, "system-admin"), "user": await token_of(hass, "system-users")}), flush=True)
    await asyncio.Event().wait()


asyncio.run(main())
