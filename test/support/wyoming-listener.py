"""A speech-to-text server on the real wyoming library. It prints what it is sent, and answers with its argument."""

import asyncio
import json
import sys

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStop
from wyoming.info import AsrModel, AsrProgram, Attribution, Describe, Info
from wyoming.server import AsyncEventHandler, AsyncServer

URI, TRANSCRIPT = sys.argv[1:]
ABOUT = {"attribution": Attribution(name="Skillet", url=""), "installed": True, "description": None, "version": None}
INFO = Info(asr=[AsrProgram(name="scripted", models=[AsrModel(name="one", languages=["en"], **ABOUT)], **ABOUT)])


class Handler(AsyncEventHandler):
    language = None
    milliseconds = 0

    async def handle_event(self, event):
        if Describe.is_type(event.type):
            await self.write_event(INFO.event())
        elif Transcribe.is_type(event.type):
            self.language = Transcribe.from_event(event).language
        elif AudioChunk.is_type(event.type):
            self.milliseconds += AudioChunk.from_event(event).milliseconds
        elif AudioStop.is_type(event.type):
            print(json.dumps({"language": self.language, "milliseconds": self.milliseconds}), flush=True)
            await self.write_event(Transcript(text=TRANSCRIPT).event())
            return False
        return True


asyncio.run(AsyncServer.from_uri(URI).run(Handler))
