package io.scenelog.contracts.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReferencesTest {
  @TempDir Path folder;

  private List<String> paths(String name, String content) throws IOException {
    return References.in(name, Files.writeString(folder.resolve(name), content)).stream()
        .map(References.Reference::path)
        .toList();
  }

  @Test
  void anObjRefersToItsMaterialLibraries() throws IOException {
    assertThat(
            paths(
                "a.OBJ",
                "\uFEFFmtllib looks\\a.mtl\r\n# mtllib no.mtl\r\nmtllib my part.mtl \r\nv 0 0 0"))
        .containsExactly("looks/a.mtl", "my part.mtl", "my", "part.mtl");
  }

  @Test
  void aGltfRefersToTheBuffersThatItDoesNotEmbed() throws IOException {
    String gltf =
        "{\"asset\":{},\"buffers\":[{\"uri\":\"a%20b+c.bin\"},{\"uri\":\"data:;base64,AA\"},{\"byteLength\":1}]}";
    assertThat(paths("a.gltf", "\uFEFF" + gltf)).containsExactly("a b+c.bin");
    assertThat(paths("a.glb", "glTF" + "\0".repeat(16) + gltf + "\0\1"))
        .containsExactly("a b+c.bin");
  }

  @Test
  void aDamagedFileIsLeftToItsReader() throws IOException {
    assertThat(paths("a.gltf", "{\"buffers\":[{\"uri\"")).isEmpty();
    assertThat(paths("a.glb", "glTF")).isEmpty();
  }

  @Test
  void aReferenceIsFoundAfterTextThatIsTooLongToHold() throws IOException {
    String filler = "A".repeat(100_000);
    assertThat(paths("a.obj", "#" + filler + "\rMTLLIB a.mtl")).containsExactly("a.mtl");
    assertThat(
            paths(
                "a.gltf",
                "\uFEFF{\"buffers\": [{\"uri\" : \"DATA:" + filler + "\"}, {\"uri\": \"a.bin\"}]}"))
        .containsExactly("a.bin");
  }
}
