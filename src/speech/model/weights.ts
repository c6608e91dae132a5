import { fromBinary } from "@bufbuild/protobuf";
import { TensorProto_DataType as DataType, ModelProtoSchema, type TensorProto } from "onnx-buf";
import { Fault } from "../../core/fault.ts";

/** Row-major bytes that stand for (byte - zero) * scale. */
export interface Matrix {
  bytes: Uint8Array;
  rows: number;
  columns: number;
  scale: number;
  zero: number;
}

/** The weights inside one of Moonshine's or Whisper's published int8 ONNX files. */
export interface Weights {
  floats(name: string): Float32Array;
  /** The constant operand of a node, for weights that the export left unnamed. */
  operand(node: string): Float32Array;
  matrix(name: string): Matrix;
  /** The matrix, inputs by outputs, that a layer such as "/layers.0/mlp/fc1" multiplies by. */
  linear(layer: string): Matrix;
  /** A convolution as a matrix whose rows run over taps, then input channels. */
  convolution(name: string): Matrix;
}

function floatsOf(tensor: TensorProto): Float32Array {
  if (tensor.floatData.length > 0) return Float32Array.from(tensor.floatData);
  return new Float32Array(new Uint8Array(tensor.rawData).buffer);
}

export function readWeights(file: Uint8Array): Weights {
  const graph = fromBinary(ModelProtoSchema, file).graph;
  const branches = graph?.node.flatMap((node) => node.attribute.flatMap((branch) => branch.g?.node ?? [])) ?? [];
  const nodes = new Map([...(graph?.node ?? []), ...branches].map((node) => [node.name, node]));
  const tensors = new Map(graph?.initializer.map((tensor) => [plain(tensor.name), tensor]));

  const tensor = (name: string): TensorProto => found(tensors, plain(name));
  const floats = (name: string): Float32Array => floatsOf(tensor(name));
  const operandName = (node: string): string => found(nodes, node).input[1]!;

  function matrix(name: string): Matrix {
    const { rawData, dims, dataType } = tensor(`${name}_quantized`);
    const signed = dataType === DataType.INT8;
    return {
      bytes: signed ? rawData.map((byte) => byte ^ 128) : rawData,
      rows: Number(dims[0]),
      columns: Number(dims[1]),
      scale: floats(`${name}_scale`)[0]!,
      zero: tensor(`${name}_zero_point`).int32Data[0]! + (signed ? 128 : 0),
    };
  }

  function convolution(name: string): Matrix {
    const { rawData, dims, dataType } = tensor(`${name}_quantized`);
    const flip = dataType === DataType.INT8 ? 128 : 0;
    const [columns, channels, taps] = dims.map(Number) as [number, number, number];
    const bytes = new Uint8Array(rawData.length);
    for (let column = 0, from = 0; column < columns; column++) {
      for (let channel = 0; channel < channels; channel++) {
        for (let tap = 0; tap < taps; tap++)
          bytes[(tap * channels + channel) * columns + column] = rawData[from++]! ^ flip;
      }
    }
    const scale = floats(`${name}_scale`)[0]!;
    // Signed ones are stored with an offset that is a whole number of steps.
    const zero = flip
      ? flip - Math.round(floats(`${name}_zero_point`)[0]! / scale)
      : tensor(`${name}_zero_point`).int32Data[0]!;
    return { bytes, rows: taps * channels, columns, scale, zero };
  }

  return {
    floats,
    matrix,
    convolution,
    operand: (node) => floats(operandName(node)),
    linear: (layer) => matrix(operandName(`${layer}/MatMul_quant`).replace(/_quantized$/, "")),
  };
}

/** Drops the mark that merging the decoder's two graphs left on its names. */
function plain(name: string): string {
  return name.replace("_merged_0", "");
}

function found<Value>(values: Map<string, Value>, name: string): Value {
  const value = values.get(name);
  if (value === undefined) throw new Fault(`it has no "${name}"`);
  return value;
}
