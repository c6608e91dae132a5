import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";

type Values = Float32Array | Uint8Array | BigInt64Array;
type Attributes = Record<string, number | number[]>;

const RUNTIME_DOMAIN = "com.microsoft";
/** ONNX Runtime's own fused operators. */
const FUSED = new Set(["DynamicQuantizeMatMul", "Gelu", "MultiHeadAttention", "QuickGelu", "RotaryEmbedding"]);
const FLOAT_ATTRIBUTES = new Set(["alpha"]);

function attribute([name, value]: [string, number | number[]]): MessageInitShape<typeof AttributeProtoSchema> {
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
  if (FLOAT_ATTRIBUTES.has(name)) return { name, type: AttributeType.FLOAT, f: value };
  return { name, type: AttributeType.INT, i: BigInt(value) };
}

function port(name: string, elemType: DataType): MessageInitShape<typeof ValueInfoProtoSchema> {
  return { name, type: { value: { case: "tensorType", value: { elemType } } } };
}

/** Writes an ONNX graph. Values are passed around by name. */
export class Graph {
  readonly #node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  readonly #initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];
  readonly #input: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  readonly #output: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];

  input(name: string, type: "FLOAT" | "INT64" = "FLOAT"): string {
    this.#input.push(port(name, DataType[type]));
    return name;
  }

  output(name: string, value: string): void {
    this.#node.push({ opType: "Identity", input: [value], output: [name] });
    this.#output.push(port(name, DataType.FLOAT));
  }

  constant(values: Values, dims: number[] = [values.length]): string {
    const name = `constant${this.#initializer.length}`;
    const integerType = values instanceof Uint8Array ? DataType.UINT8 : DataType.INT64;
    this.#initializer.push({
      name,
      dims: dims.map(BigInt),
      dataType: values instanceof Float32Array ? DataType.FLOAT : integerType,
      rawData: new Uint8Array(values.buffer as ArrayBuffer, values.byteOffset, values.byteLength),
    });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    return this.#add(type, inputs, attributes, 1)[0]!;
  }

  split(value: string, axis: number, sizes: number[]): string[] {
    return this.#add("Split", [value, this.integers(...sizes)], { axis }, sizes.length);
  }

  reshape(value: string, ...dims: number[]): string {
    return this.op("Reshape", [value, this.integers(...dims)]);
  }

  toBytes(): Uint8Array {
    const model = create(ModelProtoSchema, {
      irVersion: 8n,
      opsetImport: [{ version: 17n }, { domain: RUNTIME_DOMAIN, version: 1n }],
      graph: { node: this.#node, initializer: this.#initializer, input: this.#input, output: this.#output },
    });
    return toBinary(ModelProtoSchema, model);
  }

  #add(opType: string, input: string[], attributes: Attributes, outputs: number): string[] {
    const output = Array.from({ length: outputs }, (_, index) => `${opType}${this.#node.length}.${index}`);
    const domain = FUSED.has(opType) ? RUNTIME_DOMAIN : "";
    this.#node.push({ opType, domain, input, output, attribute: Object.entries(attributes).map(attribute) });
    return output;
  }
}
