// The declarations of what the Unity component uses, so that it can be compiled where there is no Unity.
namespace UnityEngine {
    public class Object {
        public static T Instantiate<T>(T original) where T : Object => original;
        public static void Destroy(Object thing) {}
    }
    public class GameObject : Object {}
    public class TextAsset : Object { public string text; }
    public class Component : Object { public Transform transform; public GameObject gameObject; }
    public class MonoBehaviour : Component {}
    public class SpriteRenderer : Component { public Color color; }
    public class Transform : Component {
        public Vector3 position, localScale;
        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) {}
    }
    public struct Vector3 {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 operator *(Vector3 vector, float factor) => vector;
    }
    public struct Quaternion { public static Quaternion Euler(float x, float y, float z) => new Quaternion(); }
    public struct Color { public Color(float r, float g, float b, float a) {} }
    public struct Pose {} // shares its name with the player's
    public class TooltipAttribute : System.Attribute { public TooltipAttribute(string text) {} }
    public static class Time { public static float deltaTime; }
    public static class JsonUtility { public static T FromJson<T>(string json) => default(T); }
}
