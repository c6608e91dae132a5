/** Takes the microphone's samples, which have been low-passed, to the wanted rate and posts them in blocks. */
class Capture extends AudioWorkletProcessor {
  constructor({ processorOptions: { rate, blockLength } }) {
    super();
    this.stride = sampleRate / rate;
    this.block = new Float32Array(blockLength);
    this.filled = 0;
    this.position = 0;
    this.previous = 0;
  }

  process([[input]]) {
    if (!input) return true;
    for (; this.position < input.length; this.position += this.stride) {
      const index = Math.floor(this.position);
      const before = index ? input[index - 1] : this.previous;
      this.block[this.filled++] = before + (input[index] - before) * (this.position - index);
      if (this.filled < this.block.length) continue;
      this.port.postMessage(this.block);
      this.filled = 0;
    }
    this.position -= input.length;
    this.previous = input[input.length - 1];
    return true;
  }
}

registerProcessor("capture", Capture);
